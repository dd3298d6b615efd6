local function quick(a, lo, hi)
    if lo >= hi then return end
    local ends = lo + hi
    local p, i, j = a[ends // 2], lo, hi
    while i <= j do
        while a[i] < p do i = i + 1 end
        while a[j] > p do j = j - 1 end
        if i <= j then
            a[i], a[j] = a[j], a[i]
            i, j = i + 1, j - 1
        end
    end
    quick(a, lo, j)
    quick(a, i, hi)
end

local seed, xs = 1, {}
for i = 1, 400000 do
    seed = seed * 16807 % 2147483647
    xs[i] = seed
end
quick(xs, 1, #xs)
print(xs[1000])
