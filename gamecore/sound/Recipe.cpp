#include "gamecore/sound/Recipe.h"

#include "gamecore/geometry/PortableMath.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <sstream>

namespace brickloop {

namespace {

constexpr std::size_t mostNotes = 256;

/// Semitones above the pitch; nothing for a rest.
using Note = std::optional<double>;

Result<std::vector<Note>> parseNotes(const std::string& text)
{
    std::vector<Note> notes;
    std::istringstream words(text);
    for (std::string word; words >> word;) {
        const Note note = parseNumber(word);
        if (word != "." && std::abs(note.value_or(100)) > 48)
            return failure("“{}” is not a note. Write semitones from -48 to 48, or a dot for a rest.", word);
        notes.push_back(note);
    }
    if (notes.size() > mostNotes)
        return failure("A tune has at most {} notes.", mostNotes);
    if (notes.empty())
        notes.emplace_back(0);
    return notes;
}

double octaveRatio(double octaves)
{
    return exponential(octaves * std::numbers::ln2);
}

double waveAt(Recipe::Wave wave, double phase, double noise)
{
    switch (wave) {
    case Recipe::Wave::Square: return phase < 0.5 ? 0.6 : -0.6;
    case Recipe::Wave::Saw: return 1.6 * phase - 0.8;
    case Recipe::Wave::Triangle: return 4 * std::abs(phase - 0.5) - 1;
    case Recipe::Wave::Sine: return sinDegrees(360 * phase);
    case Recipe::Wave::Noise: break;
    }
    return noise;
}

double noteSeconds(const Recipe& recipe)
{
    return recipe.attack + recipe.sustain + recipe.decay;
}

double envelopeAt(const Recipe& recipe, double time)
{
    if (time < recipe.attack)
        return time / recipe.attack;
    const double left = std::min(1.0, (noteSeconds(recipe) - time) / recipe.decay);
    return left * left;
}

} // namespace

double Recipe::seconds() const
{
    return noteSeconds(*this) * static_cast<double>(parseNotes(notes).value().size());
}

std::vector<float> Recipe::synthesize() const
{
    const std::vector<Note> tune = parseNotes(notes).value();
    const auto length = static_cast<std::size_t>(noteSeconds(*this) * sampleRate);
    const double smoothing = 0.01 + 0.99 * brightness * brightness * brightness;
    std::vector<float> samples(length * tune.size());
    Random random(1);
    for (std::size_t index = 0; index < tune.size(); ++index) {
        const Note& note = tune[index];
        if (!note)
            continue;
        double phase = 0;
        double noise = 0;
        double filtered = 0;
        for (std::size_t sample = 0; sample < length; ++sample) {
            const double time = static_cast<double>(sample) / sampleRate;
            const double semitones = *note + vibrato * sinDegrees(360 * vibratoRate * time);
            const double frequency = pitch * octaveRatio(semitones / 12 + slide * time / noteSeconds(*this));
            // Noise takes a new level eight times a period, so that pitch sets its colour.
            phase += frequency * (wave == Wave::Noise ? 8 : 1) / sampleRate;
            if (phase >= 1) {
                phase -= std::floor(phase);
                noise = random.between(-1, 1);
            }
            filtered += (waveAt(wave, phase, noise) - filtered) * smoothing;
            samples[index * length + sample] = static_cast<float>(filtered * envelopeAt(*this, time) * volume);
        }
    }
    return samples;
}

const Schema<Recipe>& Recipe::schema()
{
    static const Schema<Recipe> fields = [] {
        auto tune = field("notes", &Recipe::notes,
                          "Plays a tune: semitones above the pitch, and dots for rests, such as 0 4 7 . 12");
        tune.checkSyntax = [](const std::string& text) { return parseNotes(text).map([](const auto&) {}); };
        return Schema<Recipe>{
            field("wave", &Recipe::wave, "The raw tone.", {.choices = {"square", "saw", "triangle", "sine", "noise"}}),
            field("pitch", &Recipe::pitch, "How high it starts.", {.unit = "Hz", .min = 20, .max = 3000}),
            field("slide", &Recipe::slide, "How far the pitch rises or falls.",
                  {.unit = "octaves", .min = -5, .max = 5}),
            field("attack", &Recipe::attack, "The time to swell.", {.unit = "s", .min = 0, .max = 0.3}),
            field("sustain", &Recipe::sustain, "The time at full volume.", {.unit = "s", .min = 0, .max = 0.5}),
            field("decay", &Recipe::decay, "The time to die away.", {.unit = "s", .min = 0.01, .max = 1.5}),
            field("vibrato", &Recipe::vibrato, "How far the pitch wobbles.",
                  {.unit = "semitones", .min = 0, .max = 12}),
            field("vibratoRate", &Recipe::vibratoRate, "How fast it wobbles.", {.unit = "Hz", .min = 0, .max = 60}),
            field("brightness", &Recipe::brightness, "Lower is more muffled.", {.min = 0, .max = 1}),
            field("volume", &Recipe::volume, "How loud it is.", {.min = 0, .max = 1}),
            tune,
        };
    }();
    return fields;
}

const std::vector<RecipePreset>& recipePresets()
{
    using Wave = Recipe::Wave;
    static const std::vector<RecipePreset> presets{
        {translatable("Laser"),
         {.wave = Wave::Saw,
          .pitch = 1500,
          .slide = -2.6,
          .sustain = 0.04,
          .decay = 0.18,
          .brightness = 0.8,
          .volume = 0.4}},
        {translatable("Explosion"),
         {.wave = Wave::Noise,
          .pitch = 320,
          .slide = -2.4,
          .sustain = 0.08,
          .decay = 0.7,
          .brightness = 0.5,
          .volume = 0.8}},
        {translatable("Pickup"),
         {.pitch = 880, .sustain = 0.03, .decay = 0.05, .brightness = 0.75, .volume = 0.4, .notes = "0 7 12"}},
        {translatable("Hit"),
         {.wave = Wave::Noise,
          .pitch = 700,
          .slide = -2,
          .sustain = 0.01,
          .decay = 0.12,
          .brightness = 0.7,
          .volume = 0.6}},
        {translatable("Bounce"),
         {.wave = Wave::Triangle, .pitch = 280, .slide = 0.9, .sustain = 0.02, .decay = 0.1, .volume = 0.7}},
    };
    return presets;
}

Recipe randomVariation(Recipe recipe, Random& random)
{
    const auto vary = [&](std::string_view name, double factor, double offset) {
        const BoundField<Recipe>& setting = *findField<Recipe>(name);
        const double value = std::get<double>(setting.get(recipe)) * factor + offset;
        setting.set(recipe, std::clamp(std::round(value * 100) / 100, setting.min, setting.max));
    };
    for (const char* name : {"pitch", "sustain", "decay", "vibratoRate"})
        vary(name, octaveRatio(random.between(-0.7, 0.7)), 0);
    vary("slide", 1, random.between(-0.7, 0.7));
    vary("brightness", 0.7, random.between(0.1, 0.3));
    vary("vibrato", 0.5, random.between(-1, 1.5));
    return recipe;
}

} // namespace brickloop
