input()
values = [int(word) for word in input().split()]
print(max(one - other for one in values for other in values))
