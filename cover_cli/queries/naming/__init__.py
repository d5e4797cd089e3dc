"""Working out which creature, place or obstacle some typed words mean on a map."""
