// CMake needs a source to build the precompiled header that the folders of ui/ share.
