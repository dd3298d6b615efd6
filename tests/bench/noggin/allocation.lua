local function grow(depth)
    if depth == 0 then return {} end
    return {left = grow(depth - 1), right = grow(depth - 1)}
end

local function count(node)
    if not node.left then return 1 end
    return 1 + count(node.left) + count(node.right)
end

local lasting = grow(15)
local total = 0
for _ = 1, 250 do total = total + count(grow(12)) end
print(total .. " " .. count(lasting))
