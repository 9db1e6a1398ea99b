packages:
  - packages/*
  - apps/*
  - tooling/*
ignoredBuiltDependencies:
  - "@parcel/watcher"
  - "@swc/core"
  - esbuild
  - sharp
  - unrs-resolver
# Refuses a dependency that does not run on the oldest Node that we support.
nodeVersion: 20.19.0
engineStrict: true
