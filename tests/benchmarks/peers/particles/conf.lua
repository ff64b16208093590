function love.conf(settings)
    settings.modules.audio = false
    settings.window.width = 1024
    settings.window.height = 768
    settings.window.vsync = 0
end
