local abs = math.abs

local function move(ball, dt)
    ball.vy = ball.vy + 10 * dt
    ball.x = ball.x + ball.vx * dt
    ball.y = ball.y + ball.vy * dt
    if ball.x < 0 or ball.x > 640 then ball.vx = -ball.vx end
    if ball.y > 480 then
        ball.vy = -abs(ball.vy)
        ball.bounces = ball.bounces + 1
    end
end

local balls = {}
for i = 1, 1000 do
    balls[i] = {x = i % 640, y = i % 400, vx = i % 37, vy = 0, bounces = 0}
end
for _ = 1, 3000 do
    for i = 1, #balls do move(balls[i], 0.05) end
end
local bounces = 0
for _, ball in ipairs(balls) do bounces = bounces + ball.bounces end
print(string.format("%d %.3f", bounces, balls[77].x))
