packages:
  - packages/*
  - examples/*

# esbuild's binary comes in an optional dependency, so its install script is not needed.
ignoredBuiltDependencies:
  - esbuild
