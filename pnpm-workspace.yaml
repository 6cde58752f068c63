packages:
  - packages/*
  - apps/*
  - tools/*
  - docs

# esbuild's binary comes as an optional dependency, so its install script has nothing to do.
ignoredBuiltDependencies:
  - esbuild

# The set-up script has already chosen the pnpm that runs.
managePackageManagerVersions: false
# Only its sprites are used, so its editor and compiler are left out.
overrides:
  pxt-arcade>pxt-core: "-"
  pxt-arcade>pxt-common-packages: "-"
  # An optional peer, which `npm start` would else install for nothing.
  tsup>@microsoft/api-extractor: "-"
# The elements are tested in two Reacts. The test's bundler gives each renderer its own.
peerDependencyRules:
  allowedVersions:
    react-dom@18>react: "19"
