local yield = coroutine.yield
local total, tasks, wake = 0, {}, {}
for id = 1, 10000 do
    wake[id] = 0
    tasks[id] = coroutine.wrap(function()
        for turn = 1, 100 do
            yield(1 + (id + turn) % 5)
            total = total + 1
        end
        return math.huge
    end)
end

local frame = 0
while total < 1000000 do
    for id = 1, #tasks do
        if wake[id] <= frame then wake[id] = frame + tasks[id]() end
    end
    frame = frame + 1
end
print(total)
