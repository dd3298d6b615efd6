local sqrt = math.sqrt

local function advance(bodies, dt)
    local n = #bodies
    for i = 1, n do
        local a = bodies[i]
        for j = i + 1, n do
            local b = bodies[j]
            local dx, dy, dz = a.x - b.x, a.y - b.y, a.z - b.z
            local squared = dx * dx + dy * dy + dz * dz + 0.01
            local pull = dt / (squared * sqrt(squared))
            a.vx = a.vx - dx * b.mass * pull
            a.vy = a.vy - dy * b.mass * pull
            a.vz = a.vz - dz * b.mass * pull
            b.vx = b.vx + dx * a.mass * pull
            b.vy = b.vy + dy * a.mass * pull
            b.vz = b.vz + dz * a.mass * pull
        end
    end
    for i = 1, n do
        local body = bodies[i]
        body.x = body.x + dt * body.vx
        body.y = body.y + dt * body.vy
        body.z = body.z + dt * body.vz
    end
end

local system = {}
for i = 1, 5 do
    system[i] = {x = i * 3.0, y = 0.0, z = i / 4, vx = 0.0, vy = 1 / i, vz = 0.0, mass = i + 0.0}
end
for _ = 1, 100000 do advance(system, 0.001) end
print(string.format("%.6f", system[1].x))
