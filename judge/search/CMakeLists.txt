judge_module(search USES base input process program problem formats grade suite)
