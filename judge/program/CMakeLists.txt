judge_module(program USES base process)
