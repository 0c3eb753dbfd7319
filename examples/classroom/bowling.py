import sys

for line in sys.stdin:
    balls = [int(ball) for ball in line.split(",") if ball.strip()]
    total = 0
    for frame in range(10):
        has_bonus = sum(balls[:2]) >= 10
        total += sum(balls[: 3 if has_bonus else 2])
        balls = balls[1 if balls[:1] == [10] else 2 :]
    print(total)
