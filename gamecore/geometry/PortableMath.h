#pragma once

namespace brickloop {

// The standard library's transcendental functions differ in the last bit between platforms, which would break
// replays. These use only + - * / and sqrt. Angles are in degrees.

double sinDegrees(double angle);
double cosDegrees(double angle);
/// In (-180, 180]; 0 for the origin.
double atan2Degrees(double y, double x);
double exponential(double power);
/// The same angle in (-180, 180].
double wrapDegrees(double angle);

} // namespace brickloop
