judge_module(compare USES base)
