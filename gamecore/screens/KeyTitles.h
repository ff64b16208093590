#pragma once

#include <string>

namespace brickloop {

/// What people call a key or a button, in their language. `key` is the name that games and settings store.
std::string titleOfKey(const std::string& key);

} // namespace brickloop
