td_add_tests(campaign_tests td::td)
