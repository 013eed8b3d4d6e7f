-- Edits step.cl through Neovim's own client, and prints what a user would see.
local patience = 30000

local function show(title, text)
  io.stdout:write(title .. ": " .. text .. "\n")
end

local function wait(condition)
  assert(vim.wait(patience, condition, 5), "timed out")
end

local function line()
  return vim.api.nvim_get_current_line()
end

local function move_to(text)
  vim.api.nvim_win_set_cursor(0, { 2, vim.fn.getline(2):find(text, 1, true) - 1 })
end

local function ask(method)
  local replies = vim.lsp.buf_request_sync(0, method, vim.lsp.util.make_position_params(), patience)
  return select(2, next(replies)).result
end

wait(function()
  return next(vim.lsp.buf_get_clients(0)) ~= nil
end)
move_to("weigh")
local hover = ask("textDocument/hover")
show("errors at first", #vim.diagnostic.get(0))
show("hover", hover.contents.value:gsub("\n", " "))

vim.cmd("normal! eat")
wait(function()
  return #vim.diagnostic.get(0) > 0
end)
local found = vim.diagnostic.get(0)[1]
show("error", found.message .. " under " .. line():sub(found.col + 1, found.end_col))

vim.ui.select = function(items, _, choose)
  choose(items[1], 1)
end
vim.lsp.buf.code_action()
wait(function()
  return not line():find("weight")
end)
show("fixed", line())

move_to("mass")
show("completion", ask("textDocument/completion").items[1].label)

move_to("weigh")
vim.lsp.buf.rename("force")
wait(function()
  return line():find("force")
end)
show("renamed", line())

local kernel = vim.api.nvim_get_current_buf()
vim.lsp.buf.definition()
wait(function()
  return vim.api.nvim_get_current_buf() ~= kernel
end)
show("definition", vim.fn.expand("%:t") .. " " .. line())

-- The rename in the header is not saved.
vim.api.nvim_set_current_buf(kernel)
move_to("force")
ask("textDocument/hover")
wait(function()
  return #vim.diagnostic.get(0) == 0
end)
show("errors at last", #vim.diagnostic.get(0))
vim.cmd("qall!")
