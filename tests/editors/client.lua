-- Drives `noggin lsp` through Neovim's own client, for lsp_test.sh. It does the steps in the file
-- that $STEPS names, one a line, and writes a line of JSON for each answer to $ANSWERS.
--
--   open PATH      edits a file
--   type TEXT      replaces its text without saving; \n ends a line, and | marks the cursor
--   diagnostics    waits for those of the latest text
--   ask METHOD     sends textDocument/METHOD for the cursor
--   format         lets the server format the text, and answers with the lines

local TIMEOUT_MS = 30000

---@type integer|nil the server's exit status
local exit_status
---@type any[]
local answers = {}

local client = vim.lsp.start_client({
    cmd = { "noggin", "lsp" },
    flags = { debounce_text_changes = 0 },
    on_exit = function(status) exit_status = status end,
})

---@param what string
---@param is_done fun(): boolean
local function wait_for(what, is_done)
    assert(vim.wait(TIMEOUT_MS, is_done, 5), "no " .. what)
end

---@param method string
---@return any result
local function request(method)
    local parameters = vim.lsp.util.make_position_params()
    local reply = assert(vim.lsp.buf_request_sync(0, "textDocument/" .. method, parameters, TIMEOUT_MS))[client]
    assert(not reply.error, vim.inspect(reply.error))
    return reply.result or vim.NIL
end

---@type table<string, fun(operand: string): any>
local steps = { ask = request }

function steps.open(path)
    vim.cmd("hide edit " .. vim.fn.fnameescape(path))
    vim.lsp.buf_attach_client(0, client)
    wait_for("start", function() return vim.lsp.get_client_by_id(client).initialized end)
end

function steps.type(text)
    local lines, cursor = vim.split(text, "\\n", true), { 1, 0 }
    for number, line in ipairs(lines) do
        local column = line:find("|", 1, true)
        if column then
            lines[number], cursor = line:gsub("|", ""), { number, column - 1 }
        end
    end
    vim.api.nvim_buf_set_lines(0, 0, -1, true, lines)
    vim.api.nvim_win_set_cursor(0, cursor)
end

-- The server answers in order, so after any reply the diagnostics before it have come. Neovim has
-- turned their columns into bytes, so the text that each covers tests the positions.
function steps.diagnostics()
    request("hover")
    return vim.tbl_map(function(found)
        local line = vim.api.nvim_buf_get_lines(0, found.lnum, found.lnum + 1, true)[1]
        return { covers = line:sub(found.col + 1, found.end_col), severity = found.severity, message = found.message }
    end, vim.diagnostic.get(0))
end

function steps.format()
    vim.lsp.buf.formatting_sync({}, TIMEOUT_MS)
    return vim.api.nvim_buf_get_lines(0, 0, -1, true)
end

local function run()
    vim.o.virtualedit = "onemore"
    for line in io.lines(vim.env.STEPS) do
        local name, operand = line:match("^(%a+) ?(.*)")
        answers[#answers + 1] = steps[name](operand)
    end
    vim.lsp.stop_client(client)
    wait_for("exit", function() return exit_status ~= nil end)
    assert(exit_status == 0, "the server ended with " .. exit_status)
    vim.fn.writefile(vim.tbl_map(vim.fn.json_encode, answers), vim.env.ANSWERS)
end

local ok, problem = pcall(run)
if not ok then
    io.stderr:write(problem, "\n")
end
vim.cmd(ok and "quitall!" or "cquit!")
