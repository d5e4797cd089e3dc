"""What some typed words mean on a map."""
