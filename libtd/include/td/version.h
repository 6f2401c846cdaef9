/** @file
 *  The release that these headers belong to. Releases of one major version only ever add. */
#ifndef TD_VERSION_H
#define TD_VERSION_H

#define TD_VERSION_MAJOR 1
#define TD_VERSION_MINOR 0
#define TD_VERSION_PATCH 0

/** The release as one number that rises: 1.2.3 is 10203. */
#define TD_VERSION (TD_VERSION_MAJOR * 10000 + TD_VERSION_MINOR * 100 + TD_VERSION_PATCH)

#endif
