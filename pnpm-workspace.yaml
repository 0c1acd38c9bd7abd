packages:
  - packages/*
  - bench
  - docs
  - examples

# No dependency needs its install script, and the root's `prepare` is for installs from git.
ignoreScripts: true
# The optional peers are GPU runtimes of hundreds of megabytes.
autoInstallPeers: false
minimumReleaseAgeExclude:
  - zod@4.7.4
