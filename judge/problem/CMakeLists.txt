judge_module(problem USES base compare program)
