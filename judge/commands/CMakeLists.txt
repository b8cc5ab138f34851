judge_module(commands
  USES base input compare process program problem formats functions score grade suite search report cli)
