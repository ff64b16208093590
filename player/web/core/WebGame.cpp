#include "player/web/core/WebGame.h"

#include "gamecore/compile/Compile.h"
#include "gamecore/format/GameJson.h"

namespace brickloop {

namespace {

template <class T> T valueOrThrow(Result<T> result)
{
    if (!result)
        throw std::runtime_error(result.error());
    return std::move(*result);
}

} // namespace

WebGame::WebGame(std::string_view gameJson)
    : m_program(valueOrThrow(readGameJson(gameJson, [](const std::string& path) {
                                 return std::make_shared<const std::string>(path);
                             }).and_then(compileShared)))
{
}

nlohmann::json WebGame::describe() const
{
    const Game& game = m_program->game;
    nlohmann::json inputs = nlohmann::json::array();
    for (const InputBinding& input : game.inputs)
        inputs.push_back({{"name", input.name}, {"keys", input.keys}});
    Names images;
    for (const Image& image : game.images)
        images.push_back(image.file.path);
    Names sounds;
    for (const Sound& sound : game.sounds)
        sounds.push_back(sound.recipe ? "" : sound.file.path);
    Names fonts;
    for (const Font& font : game.fonts)
        fonts.push_back(font.file.path);
    return {{"title", game.title},
            {"description", game.description},
            {"width", game.viewWidth},
            {"height", game.viewHeight},
            {"isPixelArt", isPixelArtGame(game, nullptr)},
            {"levels", namesOf(game.levels)},
            {"inputs", inputs},
            {"hasClickables", m_program->anyBody(&Body::isClickable)},
            {"followsPointer", m_program->anyBody(&Body::followsPointer)},
            {"images", images},
            {"fonts", fonts},
            {"sounds", sounds},
            {"sampleRate", Recipe::sampleRate}};
}

void WebGame::begin(const std::string& replay, int seed)
{
    std::optional<Shared<Replay>> found;
    if (!replay.empty())
        found = valueOrThrow(findReplay(m_program->game, replay));
    m_session = valueOrThrow(Session::begin(m_program, found ? (*found)->start : Start{.seed = seed}, found));
    m_hasSkipped = false;
}

nlohmann::json WebGame::advance(double seconds)
{
    m_hasSkipped = false;
    return status(m_session.value().advance(seconds, [&] { return m_controls.take(m_program->game.inputs); }));
}

nlohmann::json WebGame::skipTo(int tick)
{
    Session& session = m_session.value();
    while (!session.isFinished() && session.world().ticks < std::min(tick, limits::replayTicks))
        session.advance(tickSeconds, [] { return Input(); });
    m_hasSkipped = true;
    return status({});
}

nlohmann::json WebGame::status(const std::vector<int>& sounds) const
{
    const Game& game = m_program->game;
    const World& world = m_session->world();
    const int score = indexByName(m_program->gameVariables, game.scoreVariable);
    return {{"sounds", sounds},
            {"music", m_session->isFinished() ? -1 : indexByName(game.sounds, game.levels[world.level]->music)},
            {"ticks", world.ticks},
            {"outcome", outcomeName(world.outcome)},
            {"fault", world.fault},
            {"score", score < 0 ? nlohmann::json() : nlohmann::json(world.variables[score].number())},
            {"isFinished", m_session->isFinished()},
            {"secondsSinceFinish", m_session->secondsSinceFinish()}};
}

nlohmann::json WebGame::draw()
{
    const Session& session = m_session.value();
    return m_encoder.encode(m_artist.drawWorld(*m_program, session.world(), m_hasSkipped ? 1 : session.blend(),
                                               session.secondsSinceFinish()));
}

const std::vector<float>& WebGame::synthesize(int sound)
{
    m_samples = m_program->game.sounds.at(sound).recipe.value().synthesize();
    return m_samples;
}

} // namespace brickloop
