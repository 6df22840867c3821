# Turns on the tests that read images and run a dexed build, and provides the images' programs.
# Sourced by .ci/run, which has defined apt_install.
(PATH="$PATH:/usr/sbin" && hash debugfs fsck.erofs simg2img 2> /dev/null) ||
  apt_install e2fsprogs erofs-utils android-sdk-libsparse-utils
export DPC_TEST_BUILDS=1
