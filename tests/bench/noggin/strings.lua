local syllables = {"ba", "ko", "mi", "ru", "te", "zo", "la"}
local counts, words = {}, {}
for i = 1, 1000000 do
    local word = syllables[i % 7 + 1] .. i % 1009
    local count = counts[word]
    if count then
        counts[word] = count + 1
    else
        counts[word] = 1
        words[#words + 1] = word
    end
end

local size = 0
for _ = 1, 30 do
    local lines = {}
    for i, word in ipairs(words) do lines[i] = word .. "=" .. counts[word] end
    size = size + #table.concat(lines, ",")
end
print(#words .. " " .. size)
