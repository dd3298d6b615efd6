local sub, max = string.sub, math.max
local parts = {}
for i = 1, 2000 do parts[i] = "the duck number " .. i .. " swims, and quacks. " end
local text = table.concat(parts)

local vowels, longest = 0, 0
for _ = 1, 40 do
    local word = ""
    for i = 1, #text do
        local letter = sub(text, i, i)
        if letter == " " or letter == "," or letter == "." then
            longest = max(longest, #word)
            word = ""
        elseif letter == "a" or letter == "e" or letter == "i" or letter == "o" or letter == "u" then
            vowels = vowels + 1
            word = word .. letter
        else
            word = word .. letter
        end
    end
end
print(vowels .. " " .. longest)
