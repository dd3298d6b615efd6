local yield = coroutine.yield
local total, finished = 0, 0

local tasks = {}
for id = 1, 10000 do
    tasks[id] = coroutine.wrap(function()
        for _ = 1, 200 do
            total = total + id % 7
            yield()
        end
        finished = finished + 1
    end)
end
while finished < 10000 do
    for i = 1, #tasks do tasks[i]() end
end
print(total)
