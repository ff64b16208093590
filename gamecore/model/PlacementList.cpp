#include "gamecore/model/PlacementList.h"

namespace brickloop {

namespace {

constexpr std::size_t chunkSize = 512;

/// Adds the placement at `index` to the chunk's summary, which must cover exactly those before it.
void addToSummary(PlacementList::Chunk& chunk, std::size_t index)
{
    const Placement& placement = chunk.items[index];
    const bool isFirst = index == 0;
    chunk.lowestId = isFirst ? placement.id : std::min(chunk.lowestId, placement.id);
    chunk.highestId = isFirst ? placement.id : std::max(chunk.highestId, placement.id);
    chunk.area = isFirst ? Rect::at(placement.position()) : chunk.area.united(Rect::at(placement.position()));
    chunk.largestScale = std::max({chunk.largestScale, std::abs(placement.scaleX), std::abs(placement.scaleY)});
    chunk.hasOwnValues = chunk.hasOwnValues || placement.hasOwnValues();
    if (isFirst || chunk.items[index - 1].type != placement.type)
        chunk.types.insert(placement.type);
}

} // namespace

std::size_t PlacementList::size() const
{
    std::size_t total = 0;
    for (const Shared<Chunk>& chunk : m_chunks)
        total += chunk->items.size();
    return total;
}

int PlacementList::highestId() const
{
    int highest = 0;
    for (const Shared<Chunk>& chunk : m_chunks)
        highest = std::max(highest, chunk->highestId);
    return highest;
}

void PlacementList::append(Placement placement)
{
    if (m_chunks.empty() || m_chunks.back()->items.size() == chunkSize)
        m_chunks.emplace_back();
    Chunk& last = m_chunks.back().edit();
    last.items.push_back(std::move(placement));
    addToSummary(last, last.items.size() - 1);
}

void PlacementList::eraseEachOf(std::span<const int> ids)
{
    for (Shared<Chunk>& chunk : m_chunks)
        if (IdFilter isWanted(ids, *chunk); isWanted.isPossible())
            eraseFrom(chunk, isWanted);
    dropEmptyChunks();
}

void PlacementList::forEachDifference(const PlacementList& other,
                                      const std::function<void(const Placement&)>& visit) const
{
    Iterator own = begin();
    Iterator its = other.begin();
    while (own != end() && its != other.end()) {
        if (own.m_index == its.m_index && own.m_chunk->sharesWith(*its.m_chunk)) {
            own = Iterator(own.m_chunk + 1);
            its = Iterator(its.m_chunk + 1);
        } else if (*own == *its) {
            ++own;
            ++its;
        } else {
            // Ids mostly ascend, so this soon brings the two back in step.
            visit(*(own->id < its->id ? own : its)++);
        }
    }
    std::for_each(own, end(), visit);
    std::for_each(its, other.end(), visit);
}

bool PlacementList::operator==(const PlacementList& other) const
{
    // While two lists are cut at the same places, a chunk that they share need not be looked into.
    const auto [own, its] = std::ranges::mismatch(m_chunks, other.m_chunks);
    return std::equal(Iterator(std::to_address(own)), end(), Iterator(std::to_address(its)), other.end());
}

void PlacementList::summarise(Chunk& chunk)
{
    chunk = {std::move(chunk.items)};
    for (std::size_t index = 0; index < chunk.items.size(); ++index)
        addToSummary(chunk, index);
}

void PlacementList::dropEmptyChunks()
{
    std::erase_if(m_chunks, [](const Shared<Chunk>& chunk) { return chunk->items.empty(); });
}

} // namespace brickloop
