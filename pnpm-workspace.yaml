packages:
  - packages/*
  - apps/*
  - docs

# esbuild's binary comes as an optional dependency, so its install script has nothing to do.
ignoredBuiltDependencies:
  - esbuild

# The set-up script has already chosen the pnpm that runs.
managePackageManagerVersions: false
