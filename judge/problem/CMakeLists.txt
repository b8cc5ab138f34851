judge_module(problem USES base input compare program)
