#pragma once

#include "gamecore/catalog/Catalog.h"

namespace brickloop {

/// A stretch of a block's sentence: fixed words, or the value of a field.
struct Phrase {
    std::string text;
    const Field* field = nullptr;
};

/// The block as a sentence, in stretches so that the editor can style the values.
std::vector<Phrase> phrases(const BlockInfo& info, const Block& block);
std::string sentence(const BlockInfo& info, const Block& block);

/// A value as sentences and the manual write it.
std::string describeValue(const Value& value);

} // namespace brickloop
