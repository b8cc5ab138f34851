judge_module(process USES base)
