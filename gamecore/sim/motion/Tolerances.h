#pragma once

/// Distances in pixels.
namespace brickloop::tolerance {

/// Closer than this, two things touch.
constexpr double touch = 1e-7;
/// The gap kept after a contact, so that a box can slide over the seam between two others.
constexpr double skin = 1e-6;
/// Contacts closer together than this happen at one instant.
constexpr double sameInstant = 1e-5;
/// A sprite may be this deep in an obstacle.
constexpr double overlap = 1e-4;
/// A falling sprite keeps a contact until it is this far away.
constexpr double resting = 0.02;

} // namespace brickloop::tolerance
