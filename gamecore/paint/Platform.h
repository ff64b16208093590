#pragma once

#include <functional>
#include <span>

namespace brickloop {

/// Keeps a program that is bundled with its own Qt from loading the system's plug-ins, which would not fit it. Call it
/// before making the application.
void useOwnPlugins();

/// Calls `makeApplication` so that Qt takes the first platform that works: the one that the environment names, and then
/// the desktop's. Returns false if none does, where Qt would abort; the application then has no screen.
bool openDisplay(std::span<char*> arguments, const std::function<void()>& makeApplication);

} // namespace brickloop
