local function count_primes(limit)
    local is_prime = {}
    for i = 1, limit do is_prime[i] = true end
    local count = 0
    for i = 2, limit do
        if is_prime[i] then
            count = count + 1
            for j = i * i, limit, i do is_prime[j] = false end
        end
    end
    return count
end

local function insertion_sort(xs)
    for i = 2, #xs do
        local item, j = xs[i], i - 1
        while j >= 1 and xs[j] > item do
            xs[j + 1] = xs[j]
            j = j - 1
        end
        xs[j + 1] = item
    end
end

local primes = 0
for _ = 1, 20 do primes = primes + count_primes(200000) end
print(primes)

local numbers = {}
for i = 1, 5000 do numbers[i] = i * 7919 % 10007 end
insertion_sort(numbers)
print(numbers[1] .. " " .. numbers[2500] .. " " .. numbers[5000])
