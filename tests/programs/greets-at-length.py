def hanoi(n, a, b, c):
    if n:
        hanoi(n - 1, a, c, b)
        print(a, "->", c)
        hanoi(n - 1, b, a, c)


print("Hej och god dag!")
print("Munkarna har mycket att flytta.")
print("Luta dig tillbaka.")
hanoi(3, "A", "B", "C")
