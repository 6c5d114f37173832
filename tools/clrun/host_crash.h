// Tells a crash of a test's host part from one of the driver.
#pragma once

namespace clregress {

// From here on, a crash, an exit() or a sanitizer's finding in the library that holds `function`
// ends the isolated job as a usage failure. Any other takes its course.
void blameOwnCrashes(void *function);

} // namespace clregress
