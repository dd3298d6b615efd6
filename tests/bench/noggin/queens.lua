local size = 10
local columns, rising, falling = {}, {}, {}
for i = 1, 2 * size do columns[i], rising[i], falling[i] = false, false, false end

local function mark(row, column, taken)
    columns[column] = taken
    rising[row + column] = taken
    falling[row - column + size] = taken
end

local function place(row)
    if row > size then return 1 end
    local ways = 0
    for column = 1, size do
        if not (columns[column] or rising[row + column] or falling[row - column + size]) then
            mark(row, column, true)
            ways = ways + place(row + 1)
            mark(row, column, false)
        end
    end
    return ways
end

for _ = 1, 5 do print(place(1)) end
