judge_module(score USES base compare problem)
