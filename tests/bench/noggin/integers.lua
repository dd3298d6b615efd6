-- LuaJIT has no // operator, so the benchmark rewrites "a // b" for it with math.floor.
local function chain(n)
    local steps = 0
    while n ~= 1 do
        if n % 2 == 0 then n = n // 2 else n = 3 * n + 1 end
        steps = steps + 1
    end
    return steps
end

local function digit_sum(n)
    local sum = 0
    while n > 0 do
        sum = sum + n % 10
        n = n // 10
    end
    return sum
end

local function gcd(a, b)
    while b ~= 0 do
        a, b = b, a % b
    end
    return a
end

local total = 0
for i = 1, 50000 do
    total = total + chain(i)
end
for i = 1, 300000 do
    total = total + digit_sum(i) + gcd(i, 720720)
end
print(total)
