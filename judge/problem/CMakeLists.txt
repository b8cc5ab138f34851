judge_module(problem USES base)
