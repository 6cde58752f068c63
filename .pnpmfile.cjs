// What a package's manifest says in the workspace, and what it says once it is packed.
const { relative } = require("node:path");

const SOURCE_CONDITION = "@tartaria/source";

function beforePacking({ scripts: _, devDependencies: __, ...manifest }, folder) {
  // The sources are not shipped, so nothing may point at them.
  const packed = JSON.parse(
    JSON.stringify(manifest, (key, value) => (key === SOURCE_CONDITION ? undefined : value)),
  );
  // The repository is the one that publishes. npm's provenance requires the two to agree.
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: name } = process.env;
  if (!server || !name) return packed;
  const directory = relative(__dirname, folder).replaceAll("\\", "/");
  return { ...packed, repository: { type: "git", url: `git+${server}/${name}.git`, directory } };
}

module.exports = { hooks: { beforePacking } };
