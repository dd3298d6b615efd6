local function grid(size, a, b)
    local rows = {}
    for i = 1, size do
        local row = {}
        for j = 1, size do row[j] = (i * j + i * a) % 7 % b end
        rows[i] = row
    end
    return rows
end

local left, right, product = grid(180, 3, 7), grid(180, 5, 5), grid(180, 0, 1)
for i = 1, 180 do
    for j = 1, 180 do
        local sum = 0
        for k = 1, 180 do sum = sum + left[i][k] * right[k][j] end
        product[i][j] = sum
    end
end
print(product[17][23])

local cells, spare, births = grid(64, 2, 2), grid(64, 0, 1), 0
local function generation()
    for y = 2, 63 do
        for x = 2, 63 do
            local near = -cells[y][x]
            for dy = -1, 1 do
                local row = cells[y + dy]
                near = near + (row[x - 1] + row[x] + row[x + 1])
            end
            if near == 3 or near == 2 and cells[y][x] == 1 then
                spare[y][x] = 1
                births = births + 1
            else
                spare[y][x] = 0
            end
        end
    end
    cells, spare = spare, cells
end

for _ = 1, 250 do generation() end
print(births)
