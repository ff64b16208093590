#pragma once

#include "editor/explode/Explosion.h"
#include "editor/fields/FormContent.h"

namespace brickloop {

/// Offers the presets for the selected type. The sliders go on shaping an explosion until it is edited by hand.
class ExplosionPage {
public:
    explicit ExplosionPage(Document& document) : m_document(document) {}

    void describe(FormContent& content);

private:
    /// The settings that the type's explosion came from, if it is still as it was generated.
    std::optional<Explosion> settingsOf(const Game& game, const std::string& type) const;
    void generate(Game& game, const std::string& type, const Explosion& settings);

    Document& m_document;
    /// The newest last. The drawings have no name.
    std::vector<std::pair<Explosion, Drawing>> m_generated;
    bool m_isLastAPreview = false;
};

} // namespace brickloop
