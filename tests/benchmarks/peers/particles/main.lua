-- 50,000 live additive particles of 8 px, as games.fountain has them. Prints the median frame in milliseconds.
local system, last
local frames = {}

function love.load()
    local glow = love.image.newImageData(8, 8)
    glow:mapPixel(function(x, y)
        return 1, 1, 1, math.max(0, 1 - math.sqrt((x - 3.5) ^ 2 + (y - 3.5) ^ 2) / 4)
    end)
    system = love.graphics.newParticleSystem(love.graphics.newImage(glow), 50000)
    system:setEmissionRate(25000)
    system:setParticleLifetime(2)
    system:setSpread(2 * math.pi)
    system:setSpeed(17, 170)
    system:setLinearAcceleration(0, 15)
    system:setColors(1, 0.75, 0.38, 0.3, 0.25, 0.38, 1, 0.6)
    for _ = 1, 130 do
        system:update(1 / 60)
    end
end

function love.update()
    system:update(1 / 60)
    local now = love.timer.getTime()
    if last then
        frames[#frames + 1] = now - last
    end
    last = now
    if #frames == 41 then
        assert(system:getCount() > 49000)
        table.sort(frames)
        print(frames[21] * 1000)
        love.event.quit()
    end
end

function love.draw()
    love.graphics.setBlendMode("add")
    love.graphics.draw(system, 512, 370)
end
