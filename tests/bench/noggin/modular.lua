local function pow_mod(b, e, m)
    local r = 1
    while e > 0 do
        if e % 2 == 1 then r = r * b % m end
        b = b * b % m
        e = e // 2
    end
    return r
end

local seed, total = 1, 0
for _ = 1, 5000000 do
    seed = (seed * 1664525 + 1013904223) % 4294967296
    total = (total + seed // 65536) % 1000003
end
for i = 3, 150000 do total = total + pow_mod(2, i - 1, i) end
print(total)
