judge_module(score USES base problem)
