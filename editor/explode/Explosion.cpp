#include "editor/explode/Explosion.h"

#include "gamecore/base/Text.h"

namespace brickloop {

Explosion Explosion::of(Preset preset)
{
    switch (preset) {
    case Preset::Shatter: return {preset, 10, 1, 300, 400, 0.75};
    case Preset::Debris: return {preset, 9, 1, 420, 0, 0.8};
    case Preset::Burst: return {preset, 15, 1, 60, 0, 0.65};
    case Preset::Shockwave: return {preset, 3, 1, 0, 0, 0.6};
    case Preset::Sparks: return {preset, 22, 1.2, 0, 0, 0.5};
    case Preset::Smoke: return {preset, 9, 1, 40, -40, 1.2};
    }
    return {};
}

std::string Explosion::presetName() const
{
    return std::get<std::string>(findField<Explosion>("preset")->get(*this));
}

const Schema<Explosion>& Explosion::schema()
{
    static const Schema<Explosion> fields{
        field("preset", &Explosion::preset, "The kind of explosion.",
              {.choices = {"shatter", "debris", "burst", "shockwave", "sparks", "smoke"}}),
        field("pieces", &Explosion::pieces, "How many shards, flames, rings, sparks or puffs.", {.min = 1, .max = 48}),
        field("force", &Explosion::force, "How far they fly.", {.min = 0, .max = 4}),
        field("spin", &Explosion::spin, "How fast they turn.", {.unit = "°/s", .min = 0, .max = 1440}),
        field("gravity", &Explosion::gravity, "How fast they fall; below 0 they rise.",
              {.unit = "px/s²", .min = -500, .max = 1500}),
        field("time", &Explosion::time, "How long it lasts.", {.unit = "s", .min = 0.1, .max = 4}),
        field("seed", &Explosion::seed, "Each number gives another scatter.", {.min = 1, .max = 100}),
    };
    return fields;
}

std::string Explosion::title() const
{
    const Explosion usual = of(preset);
    std::string text = Field{.name = presetName()}.label();
    for (const BoundField<Explosion>& setting : schema())
        if (setting.get(*this) != setting.get(usual))
            text += fmt::format(", {} {}", setting.name, std::get<double>(setting.get(*this)));
    return text;
}

std::optional<Explosion> Explosion::titled(const std::string& title)
{
    for (int index = 0; index < presetCount; ++index) {
        Explosion settings = of(static_cast<Preset>(index));
        for (const BoundField<Explosion>& setting : schema()) {
            const std::string lead = fmt::format(", {} ", setting.name);
            const std::size_t place = title.find(lead);
            if (place == std::string::npos)
                continue;
            const std::string rest = title.substr(place + lead.size());
            if (const auto number = parseNumber(rest.substr(0, rest.find(',')));
                number && setting.kind != FieldKind::Choice && setting.check(*number))
                setting.set(settings, *number);
        }
        if (settings.title() == title)
            return settings;
    }
    return std::nullopt;
}

} // namespace brickloop
