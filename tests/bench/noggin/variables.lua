local seed, heads, streak, longest = 42, 0, 0, 0
local tally = {}
for i = 1, 16 do tally[i] = 0 end

local function next_number()
    seed = seed * 16807 % 2147483647
    return seed
end

local function toss()
    if next_number() > 1073741823 then
        heads = heads + 1
        streak = streak + 1
        if streak > longest then longest = streak end
    else
        streak = 0
    end
    local place = seed % 16 + 1
    tally[place] = tally[place] + 1
end

local function play(tosses)
    for _ = 1, tosses do toss() end
end

play(4000000)
print(heads .. " " .. longest .. " " .. tally[3])
