add_tests(export test_helpers PkgConfig::pugixml)
